/** What a reader takes for one letter each, such as an e with its accent. */
export function lettersIn(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
