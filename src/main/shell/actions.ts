/** What the menus offer and the keyboard reaches. The window carries them out. */
export const ACTIONS = {
  newCampaign: { label: 'New Campaign…', keys: 'CmdOrCtrl+N' },
  openCampaign: { label: 'Open Campaign…', keys: 'CmdOrCtrl+O' },
  closeCampaign: { label: 'Close Campaign', keys: '' },
  export: { label: 'Export…', keys: 'CmdOrCtrl+E' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z' },
  hit: { label: 'Hit, Heal or Debilitate…', keys: 'CmdOrCtrl+D' },
  jump: { label: 'Jump…', keys: 'CmdOrCtrl+J' },
  advance: { label: 'Advance the Clock…', keys: 'CmdOrCtrl+T' },
  next: { label: 'Advance to the Next Thing Due', keys: 'CmdOrCtrl+.' },
  note: { label: 'Type a Note or Roll', keys: 'CmdOrCtrl+L' },
  reveal: { label: 'Reveal the Last Log Line', keys: 'CmdOrCtrl+R' },
  session: { label: 'Start or End the Session', keys: 'CmdOrCtrl+Shift+S' },
  table: { label: 'Table', keys: 'CmdOrCtrl+1' },
  characters: { label: 'Characters', keys: 'CmdOrCtrl+2' },
  bonds: { label: 'Bonds', keys: 'CmdOrCtrl+3' },
  ships: { label: 'Ships', keys: 'CmdOrCtrl+4' },
  galaxy: { label: 'Galaxy', keys: 'CmdOrCtrl+5' },
  journal: { label: 'Journal', keys: 'CmdOrCtrl+7' },
  calendar: { label: 'Calendar', keys: 'CmdOrCtrl+8' },
  rules: { label: 'Rules', keys: 'CmdOrCtrl+9' },
  settings: { label: 'Settings', keys: 'CmdOrCtrl+,' },
  log: { label: 'Show or Hide the Live Log', keys: 'CmdOrCtrl+B' },
  shortcuts: { label: 'Keyboard Shortcuts', keys: 'F1' },
} as const

export type ActionId = keyof typeof ACTIONS
