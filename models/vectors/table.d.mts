declare const table: {
  format: number;
  language: string;
  dimensions: number;
  keys: string;
  rows: string;
};
export default table;
