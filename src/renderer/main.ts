import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './shell/App.vue'
import { router } from './shell/router'
import { useApp } from './shell/useApp'
import './styles/index.css'

const app = createApp(App).use(createPinia())
await useApp().load()
app.use(router).mount('#app')
