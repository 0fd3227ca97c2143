mod advice;
mod conflicts;
mod fixtures;
mod house;
mod ledger;
mod limits;
mod random;
