// Preloaded in the tests and in every Node program that they start, so that a seed left to chance is the same on
// every run. Set TEST_SEED to draw others.
const { hash } = require('node:crypto');

let draws = 0;
Math.random = () => hash('sha1', `${process.env.TEST_SEED} ${draws++}`, 'buffer').readUIntBE(0, 6) / 2 ** 48;

exports.rewind = () => void (draws = 0);
