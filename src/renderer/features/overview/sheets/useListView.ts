import { ref } from 'vue'
import type { Input } from '@/api/types'

export type ListView = Required<Omit<Input<'characters.list'>, 'offset'>>

export const useListView = () => ref<ListView>({ search: '', show: 'all', sort: 'name', limit: 40 })
