<script setup lang="ts">
import { act } from '@/api/command'
import type { Output } from '@/api/types'
import { useApp } from '@/api/useApp'
import AppDialog from '@/ui/AppDialog.vue'
import { realTime } from '@/ui/format'

defineProps<{ trouble: NonNullable<Output<'app.state'>['trouble']> }>()
const app = useApp()

const answer = (how: 'backups.recover' | 'backups.dismiss') => act(how, {}).then(app.load)
</script>

<template>
  <AppDialog
    :title="trouble.older ? 'There is a newer backup' : 'This campaign cannot be opened'"
    :width="520"
    @close="answer('backups.dismiss')"
  >
    <div class="dialog-body stack">
      <p role="alert">{{ trouble.message }}</p>
      <p v-if="trouble.backup" class="card">
        {{ trouble.older ? 'That backup' : 'Its newest good backup' }} is from
        <b>{{ realTime(trouble.backup.takenAt) }}</b>{{
          trouble.backup.gameDate ? `, on ${trouble.backup.gameDate} in the game` : ''
        }}.
        <template v-if="trouble.older">Whichever you choose, the other stays under Settings → Backups.</template>
        <template v-else>It opens as a new file in the same folder.</template>
      </p>
    </div>
    <footer class="dialog-foot row">
      <button class="button quiet push" :autofocus="!trouble.backup" @click="answer('backups.dismiss')">
        {{ trouble.older ? 'Keep this copy' : 'Not now' }}
      </button>
      <button v-if="trouble.backup" class="button primary" autofocus @click="answer('backups.recover')">
        {{ trouble.older ? 'Restore that backup' : 'Open that backup' }}
      </button>
    </footer>
  </AppDialog>
</template>
