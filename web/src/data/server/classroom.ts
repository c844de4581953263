/** Whether the page came from `fanorona serve --classroom`. */
export const IS_CLASSROOM = document.querySelector('meta[name=classroom]') !== null;
