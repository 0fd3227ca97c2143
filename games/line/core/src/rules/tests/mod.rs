mod fixtures;
mod random;
mod rolls;
