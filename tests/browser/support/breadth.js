/** The `few`, or under `scripts/test --all`, which repeats checks more widely, `all`. */
export const orAll = (few, all) => (process.env.TEST_ALL ? all : few);
