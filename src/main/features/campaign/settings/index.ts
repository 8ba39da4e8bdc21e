export { campaignApi, campaignName, foundCampaign, founded, type Founding, settingsOf } from './procedures'
