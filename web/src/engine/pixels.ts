// Between the browser's pictures and raw pixels.

/** A picture is reduced by a whole factor to no less than a square with this side, in pixels. */
const KEPT_SIDE = 1700;
const JPEG_QUALITY = 0.88;

const UNDECODABLE =
  "this browser can't open that picture. Take a screenshot of it and choose that, or convert it to JPEG. " +
  "For HEIC photos, you can also set the camera to save JPEG (“Most Compatible”)";

export async function pixelsOf(source: Blob | ImageBitmap): Promise<ImageData> {
  const decode = (file: Blob): Promise<ImageBitmap> =>
    createImageBitmap(file).catch((cause: unknown) =>
      Promise.reject(new Error(UNDECODABLE, { cause })),
    );
  const bitmap = source instanceof Blob ? await decode(source) : source;
  const factor = Math.max(1, Math.floor(Math.sqrt(bitmap.width * bitmap.height) / KEPT_SIDE));
  const [width, height] = [Math.ceil(bitmap.width / factor), Math.ceil(bitmap.height / factor)];
  const context = contextOf(width, height);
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

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is not enough memory for that picture");
  return context;
}
