import { createMemoryHistory, createRouter, type RouteLocation } from 'vue-router'
import { SCREENS } from './screens'

/** A screen's props are the `id` in its path and whatever is in its query. */
const props = ({ params, query }: RouteLocation) =>
  Object.fromEntries(
    Object.entries({ ...query, ...params }).flatMap(([name, value]) => (value ? [[name, Number(value) || value]] : [])),
  )

export const router = createRouter({
  history: createMemoryHistory(),
  routes: [
    ...SCREENS.map(({ id, path, component }) => ({
      name: id,
      path: id === 'table' ? path : `${path}/:id?`,
      component,
      props,
    })),
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})
