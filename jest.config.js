module.exports = {
  roots: ['<rootDir>/spec'],
  testMatch: ['**/*.spec.ts'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  // Jest's default leaves one core idle, which is half of a small machine.
  maxWorkers: '100%',
  // A guard against hangs only: no test measures speed.
  testTimeout: 300_000,
};
