// Counts what the GM's hands do, from the events that reach the page.

/** Runs in the page. A click, a shortcut and a typed value are one input each. */
function listen() {
  if (window.inputsMade) return
  window.inputsMade = []
  let typingIn = null
  const note = (what, field = null) => {
    typingIn = field
    window.inputsMade.push(what)
  }
  const isTextField = (element) => element.matches('textarea, input:not([type=checkbox], [type=radio])')
  const hear = (type, listener) => window.addEventListener(type, listener, { capture: true })

  hear('pointerdown', ({ target }) => note(`click ${target.textContent.trim().slice(0, 30)}`))
  hear('keydown', ({ key, target, ctrlKey, metaKey }) => {
    const isText = isTextField(target) && key.length === 1 && !ctrlKey && !metaKey
    if (!isText && !['Control', 'Meta', 'Shift', 'Alt'].includes(key)) note(`press ${key}`)
  })
  hear('input', ({ target }) => {
    if (target.matches('select')) note('choose from a list')
    else if (isTextField(target) && target !== typingIn) note('type a value', target)
  })
}

export async function countInputs(page) {
  return {
    /** How many inputs `act` took. */
    async during(act) {
      await page.evaluate(listen)
      const before = await page.evaluate(() => window.inputsMade.length)
      await act()
      return (await page.evaluate(() => window.inputsMade.length)) - before
    },
  }
}
