// Between the browser's pictures and raw pixels.

/** A picture is reduced by a whole factor to no less than a square with this side, in pixels. */
const KEPT_SIDE = 1700;
const JPEG_QUALITY = 0.88;

const UNDECODABLE =
  "the picture is damaged, or this browser can't open its format. If another app shows it, take a screenshot and choose that";
const HEIC =
  "this browser can't open HEIC photos. Take a screenshot of the photo and choose that, " +
  "or set the camera to save JPEG (“Most Compatible”)";

async function decode(file: Blob): Promise<ImageBitmap> {
  return createImageBitmap(file).catch(async (cause: unknown) => {
    const isHeic = /^ftyp(hei|hev|mif)/.test(await file.slice(4, 12).text());
    throw new Error(isHeic ? HEIC : UNDECODABLE, { cause });
  });
}

/** From a reply of the library. */
export function imageOf([{ width }, bytes]: [
  { width: number },
  Uint8Array<ArrayBuffer>,
]): ImageData {
  return new ImageData(new Uint8ClampedArray(bytes.buffer), width);
}

export async function pixelsOf(source: Blob | ImageBitmap): Promise<ImageData> {
  const bitmap = source instanceof Blob ? await decode(source) : source;
  const factor = Math.max(1, Math.floor(Math.sqrt(bitmap.width * bitmap.height) / KEPT_SIDE));
  const [width, height] = [Math.ceil(bitmap.width / factor), Math.ceil(bitmap.height / factor)];
  const context = reusedContext(width, height);
  // Halving is an exact mean already; larger factors need the slower filter.
  context.imageSmoothingQuality = factor > 2 ? "medium" : "low";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

export function jpegOf(pixels: ImageData): Promise<Blob> {
  const context = contextOf(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "white";
  context.fillRect(0, 0, pixels.width, pixels.height);
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
}

let shared: OffscreenCanvasRenderingContext2D | null = null;

/** A camera gives many frames of one size, and a new canvas for each would fill the memory. */
function reusedContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  if (shared?.canvas.width !== width || shared.canvas.height !== height)
    shared = contextOf(width, height);
  shared.globalCompositeOperation = "copy";
  return shared;
}

export function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is not enough memory for that picture");
  return context;
}
