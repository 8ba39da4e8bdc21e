// The whole campaign as JSON and pictures in one zip, streamed both ways. docs/file-format.md describes it.
export { importArchive } from './read'
export { exportArchive } from './write'
