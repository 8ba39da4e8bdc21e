import { createApp } from 'vue'
import { refresh } from './api/query'
import PlayerScreen from './features/sharing/players/PlayerScreen.vue'
import './styles/index.css'

window.starlane.listen((event) => {
  if (event.type === 'changed') void refresh(event.tables)
  if (event.type === 'campaign') void refresh('everything')
})

createApp(PlayerScreen).mount('#app')
