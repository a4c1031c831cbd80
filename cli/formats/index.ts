import type { Answer, Explanation, Formats, Report } from './documents';

export const REPORT_FORMATS: Formats<Report> = {
  text: () => require('./text-report').textReport,
  json: () => require('./json').jsonReport,
  html: () => require('./html/report').htmlReport,
  markdown: () => require('./markdown/report').markdownReport,
  sarif: () => require('./sarif/report').sarifReport,
  junit: () => require('./junit').junitReport,
};

export const ANSWER_FORMATS: Formats<Answer> = {
  text: () => require('./text-answer').textAnswer,
  json: () => require('./json').jsonAnswer,
  csv: () => require('./csv').csvAnswer,
};

export const EXPLANATION_FORMATS: Formats<Explanation> = {
  text: () => require('./text-explanation').textExplanation,
  json: () => require('./json').jsonExplanation,
  dot: () => require('./dot').dotExplanation,
};
