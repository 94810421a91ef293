/** Starts the workbench. */
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './theme.css'
import './controls.css'
import Workbench from './shell/WorkbenchWindow.vue'

createApp(Workbench).use(createPinia()).mount('#app')
