mod advice;
mod conflicts;
mod fixtures;
mod ledger;
mod limits;
mod random;
