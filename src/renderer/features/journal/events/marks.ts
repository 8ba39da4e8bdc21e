import { BookOpen, CalendarDays, Rocket } from '@lucide/vue'

export const MARKS = {
  event: { icon: CalendarDays, tone: 'warn', label: 'Event' },
  session: { icon: BookOpen, tone: 'good', label: 'Game session' },
  trip: { icon: Rocket, tone: 'accent', label: 'Trip' },
}
