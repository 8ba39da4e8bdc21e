// The state of a ship's hyperdrive and its backup.
import { type Ctx, type Named, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { entry, restrict } from '../../campaign/log'
import { who } from '../actors'
import { type Ship, shipRows } from './ship'

/** A8: whether there is a backup to fall back on. */
export const hasWorkingBackup = (ship: Ship): boolean => ship.backup !== null && !ship.backupDamaged

const DRIVE_NEWS = {
  working: 'hyperdrive is repaired',
  damaged: 'hyperdrive is damaged',
  rigged: 'hyperdrive is jury-rigged, and will hold for one jump',
  backup: 'backup hyperdrive is engaged',
  main: 'backup hyperdrive is disengaged',
  backupDamaged: 'backup hyperdrive is damaged',
}

const driveChanged = entry<{ ship: Named; news: keyof typeof DRIVE_NEWS }>('ship.drive', {
  topic: 'travel',
  text: ({ ship, news }) => say`${ship}’s ${DRIVE_NEWS[news]}.`,
})

export function setDrive(ctx: Ctx, ship: Ship, drive: Ship['drive']): void {
  if (drive === 'working') shipRows.update(ctx, ship.id, { backupDamaged: false })
  if (ship.drive === drive) return
  // Nobody stays on the backup once the main drive works.
  shipRows.update(ctx, ship.id, { drive, onBackup: drive === 'damaged' && ship.onBackup })
  driveChanged(ctx, { ship: who(ship), news: drive })
}

/** A8: whichever drive was running is the one that breaks. */
export function damageRunningDrive(ctx: Ctx, ship: Ship): void {
  if (!ship.onBackup) return setDrive(ctx, ship, 'damaged')
  shipRows.update(ctx, ship.id, { onBackup: false, backupDamaged: true })
  driveChanged(ctx, { ship: who(ship), news: 'backupDamaged' })
}

export function engageBackup(ctx: Ctx, ship: Ship, onBackup: boolean): void {
  if (onBackup && ship.backup === null) throw new Refusal(`${ship.name} has no backup hyperdrive.`)
  if (onBackup && ship.backupDamaged) restrict(ctx, 'A8', `backup:${ship.id}`, `${ship.name}’s backup is damaged too.`)
  shipRows.update(ctx, ship.id, { onBackup, backupDamaged: ship.backupDamaged && !onBackup })
  driveChanged(ctx, { ship: who(ship), news: onBackup ? 'backup' : 'main' })
}
