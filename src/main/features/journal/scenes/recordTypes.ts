import { recordType } from '../../campaign/records'
import { type Scene, sceneRows } from './scene'
import { lootText, mentionsOfAll } from './views'

declare module '../../../core/story' {
  interface RecordTypes {
    scene: true
  }
}

recordType<Scene>('scene', {
  noun: 'Scene',
  find: sceneRows.find,
  name: (_ctx, scene) => scene.title,
  standIn: 'something',
  hiddenBy: () => [],
  route: '/journal?sceneId=',
  search: {
    slot: 24,
    table: 'scenes',
    columns: ['title', 'text', 'people', 'handouts', 'credits', 'items'],
    // Whoever is in a scene counts as mentioned by it.
    describe: (scene) => ({
      text: lootText(scene),
      markdown: `${scene.text}\n\n${mentionsOfAll([...scene.people, ...scene.handouts])}`,
    }),
  },
  suggest: null,
  // It is exported with the prep of its game session.
  page: null,
  remove: (ctx, scene) => sceneRows.remove(ctx, scene.id),
})
