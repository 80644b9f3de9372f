/** What `identify` can find. "replay" is another program's, and "text" is any that is nothing else. */
export type ContentKind =
  | "save"
  | "layout"
  | "position"
  | "link"
  | "statistics"
  | "pdf"
  | "image"
  | "archive"
  | "replay"
  | "binary"
  | "text"
  | "empty";
