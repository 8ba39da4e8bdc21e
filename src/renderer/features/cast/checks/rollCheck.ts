import { act } from '@/api/command'
import type { Draft } from '@/api/types'
import { showResult } from '@/ui/showResult'

export const rollCheck = async (input: Draft<'checks.roll'>) => showResult(input.skill, await act('checks.roll', input))
