/** Starts the workbench. */
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import 'splitpanes/dist/splitpanes.css'
import './theme.css'
import Workbench from './shell/WorkbenchWindow.vue'

createApp(Workbench).use(createPinia()).mount('#app')
