const mac = navigator.userAgent.includes('Mac')

/** An accelerator as this platform writes it. */
export const keysText = (keys: string): string => keys.replace('CmdOrCtrl', mac ? '⌘' : 'Ctrl')

/** A key press in the spelling of an accelerator. */
export function keysOf(event: KeyboardEvent): string {
  const modifiers = [
    (mac ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ]
  return [...modifiers, event.key.length === 1 ? event.key.toUpperCase() : event.key].filter(Boolean).join('+')
}

/** `data-typing` marks the host of an editor that lives in a shadow root. */
export const isTyping = (): boolean =>
  document.activeElement?.matches(
    'textarea, [contenteditable], [data-typing], input:not([type=checkbox], [type=radio], [type=range])',
  ) ?? false

/** Plain keys belong to a field or a dialog when one has the focus. */
export const keysAreFree = (): boolean =>
  !isTyping() && !document.activeElement?.matches('select') && !document.querySelector('dialog[open]')
