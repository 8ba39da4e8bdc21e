export * from './changes'
export * from './mentions'
export * from './nameSearch'
export * from './recordType'
