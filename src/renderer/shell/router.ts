import { createMemoryHistory, createRouter, type RouteLocation } from 'vue-router'
import { SCREENS } from './screens'

const props = ({ params }: RouteLocation) => (params.id ? { id: Number(params.id) || params.id } : {})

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
