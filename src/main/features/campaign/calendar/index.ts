export { calendarChanged } from './editing'
export {
  calendarOf,
  type Dated,
  datesOf,
  DEFAULT_CALENDAR,
  type Moment,
  momentsOf,
  readLength,
  readPast,
  readWhen,
  startClock,
  weekdayAt,
} from './moments'
export {
  allGroups,
  clocks,
  earliestNow,
  type Group,
  type Grouped,
  groupInPlay,
  groupOfRecord,
  groupRows,
  inTimeOf,
  isYetToHappen,
  latestNow,
  nowAbout,
  nowOf,
  putInPlay,
  setNow,
} from './now'
export { clock, groups } from './tables'
export { calendarApi } from './procedures'
