import { canEncodeAudio, CustomAudioEncoder, EncodedPacket, Logging, Quality, registerEncoder } from 'mediabunny';
import { AAC_ENCODER_FILE } from '../../core/panel/export-messages.js';
import { SAMPLE_RATE } from '../../core/sound/mixer.js';

declare const MediabunnyAacEncoder: typeof import('@mediabunny/aac-encoder');

export const AAC_QUALITY = new Quality({ bitrate: 192_000 });

/** The encoder holds LGPL code, so it stays a file of its own that a user can replace. */
export async function provideAac(): Promise<void> {
  if (await canEncodeAudio('aac', { numberOfChannels: 2, sampleRate: SAMPLE_RATE, quality: AAC_QUALITY })) return;
  // Loaded by a script tag, it looks for mediabunny under this name.
  Object.assign(window, { Mediabunny: { CustomAudioEncoder, EncodedPacket, Logging, registerEncoder } });
  await new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = `${document.body.dataset.base ?? ''}/${AAC_ENCODER_FILE}`;
    script.onload = resolve;
    script.onerror = (): void => reject(new Error(`${AAC_ENCODER_FILE} could not be loaded`));
    document.head.append(script);
  });
  MediabunnyAacEncoder.registerAacEncoder();
}
