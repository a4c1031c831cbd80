module.exports = {
  roots: ['<rootDir>/spec'],
  testMatch: ['**/*.spec.ts'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  // A guard against hangs only: no test measures speed.
  testTimeout: 300_000,
};
