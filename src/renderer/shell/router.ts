import { createMemoryHistory, createRouter, type RouteLocation } from 'vue-router'
import { ask } from '@/api/send'
import { worldRoute } from '@/features/journal/people/kinds'
import { SCREENS } from './screens'

/** A screen's props are the `id` in its path and whatever is in its query. */
const props = ({ params, query }: RouteLocation) =>
  Object.fromEntries(
    Object.entries({ ...query, ...params }).flatMap(([name, value]) => (value ? [[name, Number(value) || value]] : [])),
  )

/** A link to someone opens their sheet, unless they are an NPC whose sheet is empty. */
async function whereToRead({ params }: RouteLocation): Promise<string> {
  const id = Number(params.id)
  const person = await ask('people.get', { id })
  return person && !person.party && !person.hasNumbers ? worldRoute('person', id) : `/characters/${id}`
}

export const router = createRouter({
  history: createMemoryHistory(),
  routes: [
    ...SCREENS.map(({ id, path, component }) => ({
      name: id,
      path: id === 'table' ? path : `${path}/:id?`,
      component,
      props,
    })),
    { path: '/who/:id', component: {}, beforeEnter: whereToRead },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})
