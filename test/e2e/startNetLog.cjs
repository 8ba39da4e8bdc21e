// Loaded ahead of the app, so that the log covers its launch.
const { app, netLog } = require('electron')

app.once('ready', () => netLog.startLogging(app.commandLine.getSwitchValue('net-log-path')))
