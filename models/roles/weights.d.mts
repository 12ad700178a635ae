declare const weights: { scale: number; features: string; surface: string; meaning: string };
export default weights;
