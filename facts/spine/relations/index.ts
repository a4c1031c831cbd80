export * from './intent';
export * from './history';
export * from './builds';
export * from './runs';
export * from './trackers';
export * from './records';
