// Takes the manual's pictures: "npm run pictures". PICTURES names another folder for them.
import { test } from 'vitest';
import { root } from './support/processes';
import { User } from './support/user';

const folder = process.env.PICTURES ?? `${root}/docs/images`;
const user = new User({ scale: 1.5 });

async function picture(name: string) {
  await user.page.mouse.move(0, 0);
  await user.page.screenshot({ path: `${folder}/${name}.png`, animations: 'disabled' });
}

test('the example’s pipeline, and the evidence for its first claim', async () => {
  await user.press('Try the example');
  await user.sees('Every gate has passed');
  await picture('graph');
  await user.reads();
  await user.page.locator('.claim').first().click();
  await user.sees('Show in the source');
  await picture('reader');
});
