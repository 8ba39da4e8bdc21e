import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, ShellEvent } from '../main/shell/bridge'

const bridge: Bridge = {
  call: (json) => ipcRenderer.invoke('call', json),
  // A file that a script made has no path, so the page cannot admit one of its own choosing.
  admit: (files) => ipcRenderer.invoke('admit', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  listen: (listener) => void ipcRenderer.on('event', (_sender, event: ShellEvent) => listener(event)),
}

contextBridge.exposeInMainWorld('starlane', bridge)
