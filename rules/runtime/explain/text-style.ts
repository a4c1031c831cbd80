/** How a tree is written. `text` is for whatever came from a user. */
export type TextStyle = Readonly<Record<'text' | 'bold' | 'dim' | 'cyan' | 'yellow', (text: string) => string>>;

export const PLAIN_STYLE: TextStyle = { text: String, bold: String, dim: String, cyan: String, yellow: String };
