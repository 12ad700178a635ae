/** The cosine, if both are unit vectors. */
export function dot(a: Float32Array, b: Float32Array): number {
  // Two sums, so that an addition need not wait for the one before it.
  let even = a.length % 2 === 1 ? a[a.length - 1] * b[a.length - 1] : 0;
  let odd = 0;
  for (let i = 1; i < a.length; i += 2) {
    even += a[i - 1] * b[i - 1];
    odd += a[i] * b[i];
  }
  return even + odd;
}

/** Scales a vector to length 1, in place. A vector of zeros stays as it is. */
export function normalize(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let i = 0; i < vector.length; i++) vector[i] *= scale;
  return vector;
}
