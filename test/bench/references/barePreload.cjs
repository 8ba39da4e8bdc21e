const { contextBridge, ipcRenderer } = require('electron')

contextBridge.exposeInMainWorld('bare', {
  commit: (text) => ipcRenderer.invoke('commit', text),
  last: () => ipcRenderer.invoke('last'),
})
