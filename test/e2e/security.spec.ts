import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from '../../scripts/setup/shell.mjs'
import { test as base, expect, replyIn } from './app'

/** Stands for the outside world: every address in these tests is this server's. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  outside: async ({}, use) => {
    const server = createServer((_request, response) => response.end())
    let connections = 0
    server.on('connection', () => connections++)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await use(`http://127.0.0.1:${server.address().port}`)
    server.close()
    expect(connections).toBe(0)
  },
})

async function openPlayerScreen(gm) {
  const opened = gm.app.waitForEvent('window')
  await gm.call('app.playerScreen')
  const page = gm.watch(await opened)
  await page.locator('#app > *').first().waitFor()
  return page
}

test('a full run makes no network request', async ({ gm, outside }) => {
  const netLog = join(gm.home, 'net.json')
  await gm.quit()
  await gm.launch({ entry: ['-r', join(root, 'test/e2e/startNetLog.cjs'), root], args: [`--net-log-path=${netLog}`] })
  await gm.openSample()
  const body = `![far](${outside}/a.png) [away](${outside}/b) <img src="${outside}/c"> <link rel="preconnect" href="${outside}">`
  await gm.call('notes.create', { title: 'Far away', body, secret: false })
  await gm.reload()

  const screens = await gm.page.getByRole('navigation', { name: 'Screens' }).getByRole('link').all()
  expect(screens.length).toBeGreaterThan(9)
  for (const screen of screens) {
    await screen.click()
    await expect(screen).toHaveAttribute('aria-current', 'page')
  }
  await gm.go('Notes')
  await gm.main.getByRole('link', { name: /Far away/ }).click()
  await gm.main.getByRole('article').getByText(`${outside}/b`).click()
  await gm.click('Edit the note')
  await gm.page.getByRole('textbox', { name: 'the note' }).pressSequentially('Mispeled wrods ')
  await gm.click('Done')
  await gm.willPick(join(gm.home, 'story.pdf'))
  const path = await gm.call('app.pickSavePath', { fileName: 'story.pdf' })
  await gm.call('export.save', { format: 'pdf', audience: 'gm', path })
  await openPlayerScreen(gm)

  const resolver = await gm.app.evaluate(({ app }) => app.commandLine.getSwitchValue('host-resolver-rules'))
  expect(resolver).toBe('MAP * ~NOTFOUND')
  await gm.app.evaluate(({ netLog }) => netLog.stopLogging())

  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'))
  const names = Object.fromEntries(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]))
  expect(events.length).toBeGreaterThan(0)
  expect(events.flatMap(({ params }) => params?.url ?? [])).toEqual([])
  expect(
    events.map(({ type }) => names[type]).filter((name) => /^(TCP_|UDP_|DNS_TRANSACTION|URL_REQUEST)/.test(name)),
  ).toEqual([])
})

test('main, whose requests Chromium would not log, is built with no means to make one', () => {
  const folder = join(root, 'out/main')
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.cjs'))
  const code = files.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n')
  expect(code).toContain('require("node:fs")')
  const means =
    /(require|import)\("(node:)?(https?|http2|net|tls|dns|dgram|child_process)["/]|\bnew WebSocket\b|openExternal|autoUpdater|crashReporter|(?<![.#\w]|async )fetch\([\w"`'](?![^()]*\)\s*\{)/g
  expect(code.match(means)).toBeNull()
})

test('no window can navigate, open another, gain a permission, download or read a file', async ({ gm, outside }) => {
  await gm.openSample()
  const secret = join(gm.home, 'private.svg')
  writeFileSync(secret, '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')
  const pages = [gm.page, await openPlayerScreen(gm)]
  const settings = await gm.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((each) => each.getLastWebPreferences()),
  )
  const safe = {
    sandbox: true,
    contextIsolation: true,
    webSecurity: true,
    nodeIntegration: false,
    webviewTag: false,
    nodeIntegrationInSubFrames: false,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
  }
  expect(settings).toMatchObject([safe, safe])
  expect(settings.filter((each) => each.enableBlinkFeatures)).toEqual([])

  const addresses = [`${outside}/a.png`, pathToFileURL(secret).href, `/assets/${'..%2f'.repeat(12)}${secret.slice(1)}`]
  for (const page of pages) {
    const reach = await page.evaluate(async (addresses) => {
      const loads = (src) =>
        Object.assign(new Image(), { src })
          .decode()
          .then(
            () => true,
            () => false,
          )
      return {
        bridge: Object.keys(window.starlane).sort(),
        pictures: await Promise.all(addresses.map(loads)),
        popup: window.open(addresses[0]),
        notifications: await Notification.requestPermission(),
        camera: (await navigator.permissions.query({ name: 'camera' })).state,
        madeUpFile: await window.starlane.admit([new File([''], 'private.svg')]),
      }
    }, addresses)
    expect(reach).toEqual({
      bridge: ['admit', 'call', 'listen'],
      pictures: [false, false, false],
      popup: null,
      notifications: 'denied',
      camera: 'denied',
      madeUpFile: [],
    })
  }

  // Each is heard after the app's own listener.
  const refused = (source, name) =>
    gm.app.evaluate(
      ({ BrowserWindow }, [source, name]) =>
        new Promise((resolve) => {
          const { webContents } = BrowserWindow.getAllWindows().at(-1)
          const emitter = name === 'will-download' ? webContents.session : webContents
          emitter.once(name, (event) => resolve(event.defaultPrevented))
          void webContents.executeJavaScript(source, true)
        }),
      [source, name],
    )
  const link = `Object.assign(document.createElement('a'), { download: 'a', href: URL.createObjectURL(new Blob(['a'])) })`
  expect(await refused(`${link}.click()`, 'will-download')).toBe(true)
  expect(await refused(`location.href = '${outside}'`, 'will-frame-navigate')).toBe(true)
  expect(gm.faults.splice(0).join()).toContain('Content Security Policy')
})

test('the player screen may ask only what is for players, and can admit no file', async ({ gm }) => {
  await gm.openSample()
  const page = await openPlayerScreen(gm)
  for (const name of ['notes.list', 'app.state', 'history.undo', 'constructor'])
    expect(await replyIn(page, name), name).toMatchObject({
      message: 'That window may not ask this.',
    })

  const path = join(gm.home, 'dropped.md')
  writeFileSync(path, '')
  const drop = async (page) => {
    const input = await page.evaluateHandle(() =>
      document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file' })),
    )
    await input.setInputFiles(path)
    return input.evaluate((input) => window.starlane.admit([...input.files]))
  }
  expect(await drop(page)).toEqual([])
  expect(await drop(gm.page)).toEqual([path])
})
