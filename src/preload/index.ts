import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, ShellEvent } from '../main/shell/bridge'

const bridge: Bridge = {
  call: (name, input, options) => ipcRenderer.invoke('call', name, input, options),
  callJson: (call) => ipcRenderer.invoke('callJson', call),
  // A file that a script made has no path, so the page cannot admit one of its own choosing.
  admit: (files) => ipcRenderer.invoke('admit', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  listen: (listener) => void ipcRenderer.on('event', (_sender, event: ShellEvent) => listener(event)),
}

contextBridge.exposeInMainWorld('starlane', bridge)
