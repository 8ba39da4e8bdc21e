/** The words of a text, secret ones included, without parsing it. For the GM only. */
export const plainTextOf = (body: string): string =>
  body
    .replace(/\]\((?:picture:[0-9a-f]{64}|[a-z]+:\d{1,15}(?: "as written")?)\)/g, ']')
    .replace(
      /\\([!-/:-@[-`{-~])|%%|<!--|-->|\[!secret\]|!\[|^(?:[ \t>#]|[-+] (?:\[[ x]\])?)+|[*`~[\]]|\b_|_\b/gim,
      '$1',
    )
    .replace(/\s+/g, ' ')
    .trim()
