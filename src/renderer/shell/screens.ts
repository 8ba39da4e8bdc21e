import {
  Coins,
  Import,
  Landmark,
  NotebookPen,
  Swords,
  BookOpen,
  Orbit,
  CalendarDays,
  LayoutDashboard,
  Link2,
  Rocket,
  ScrollText,
  Settings,
  Users,
} from '@lucide/vue'
import { isFunction } from 'es-toolkit'
import TableScreen from '@/features/overview/table/TableScreen.vue'

/** The rail, top to bottom. Each id is also the action that goes there. */
export const SCREENS = [
  { id: 'table', label: 'Table', path: '/', icon: LayoutDashboard, component: TableScreen },
  {
    id: 'characters',
    label: 'Characters',
    path: '/characters',
    icon: Users,
    component: () => import('@/features/overview/sheets/CharactersScreen.vue'),
  },
  {
    id: 'bonds',
    label: 'Bonds',
    path: '/bonds',
    icon: Link2,
    component: () => import('@/features/force/bonds/BondsScreen.vue'),
  },
  {
    id: 'ships',
    label: 'Ships',
    path: '/ships',
    icon: Rocket,
    component: () => import('@/features/overview/sheets/ShipsScreen.vue'),
  },
  {
    id: 'holdings',
    label: 'Holdings',
    path: '/holdings',
    icon: Coins,
    component: () => import('@/features/holdings/HoldingsScreen.vue'),
  },
  {
    id: 'galaxy',
    label: 'Galaxy',
    path: '/galaxy',
    icon: Orbit,
    component: () => import('@/features/overview/galaxy/GalaxyScreen.vue'),
  },
  {
    id: 'world',
    label: 'World',
    path: '/world',
    icon: Landmark,
    component: () => import('@/features/overview/world/WorldScreen.vue'),
  },
  {
    id: 'encounter',
    label: 'Encounter',
    path: '/encounter',
    icon: Swords,
    component: () => import('@/features/combat/encounters/EncounterScreen.vue'),
  },
  {
    id: 'journal',
    label: 'Journal',
    path: '/journal',
    icon: ScrollText,
    component: () => import('@/features/overview/journal/JournalScreen.vue'),
  },
  {
    id: 'notes',
    label: 'Notes',
    path: '/notes',
    icon: NotebookPen,
    component: () => import('@/features/journal/notes/NotesScreen.vue'),
  },
  {
    id: 'calendar',
    label: 'Calendar',
    path: '/calendar',
    icon: CalendarDays,
    component: () => import('@/features/journal/events/CalendarScreen.vue'),
  },
  {
    id: 'rules',
    label: 'Rules',
    path: '/rules',
    icon: BookOpen,
    component: () => import('@/features/journal/rulebook/RulesScreen.vue'),
  },
  {
    id: 'import',
    label: 'Import',
    path: '/import',
    icon: Import,
    component: () => import('@/features/imports/ImportScreen.vue'),
  },
  {
    id: 'settings',
    label: 'Settings',
    path: '/settings',
    icon: Settings,
    component: () => import('@/features/campaign/settings/SettingsScreen.vue'),
  },
] as const

/** Loads each screen's code in a pause, so that the first visit need not wait for it. */
export async function loadScreensWhenIdle(): Promise<void> {
  for (const { component } of SCREENS) {
    await new Promise((resolve) => requestIdleCallback(resolve))
    if (isFunction(component)) await component()
  }
}
