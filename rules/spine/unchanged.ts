import { rules } from '../shared/language';

export default rules('unchanged', () => []);
