import { historyMove, query } from '../../../core'
import { historyOf } from '../../../store/history'

export const historyApi = {
  'history.get': query({}, ({ db }) => historyOf(db)),
  'history.undo': historyMove({}, ({ history }) => history.undo()),
  'history.redo': historyMove({}, ({ history }) => history.redo()),
  /** The GM has left a field, so the next edit of it is a step of its own. */
  'history.endRun': historyMove({}, ({ history }) => history.endRun()),
  'history.undoPlay': historyMove({}, ({ history }) => history.undoPlay()),
}
