import { historyMove, query } from '../../../core'
import { historyOf } from '../../../store/history'

export const historyApi = {
  'history.get': query({}, ({ db }) => historyOf(db)),
  'history.undo': historyMove({}, ({ history }) => history.undo()),
  'history.redo': historyMove({}, ({ history }) => history.redo()),
  'history.undoPlay': historyMove({}, ({ history }) => history.undoPlay()),
}
