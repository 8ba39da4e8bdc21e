import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, ShellEvent } from '../main/shell/bridge'

const bridge: Bridge = {
  call: (name, input, options) => ipcRenderer.invoke('call', name, input, options),
  listen: (listener) => void ipcRenderer.on('event', (_sender, event: ShellEvent) => listener(event)),
}

contextBridge.exposeInMainWorld('starlane', bridge)
