/** Typesets a self-contained page. */
export const printPdf = (_html: string): Promise<Buffer> => Promise.reject(new Error('Not yet'))
