function solution(storage, requests) {
  // Write your solution here.
  return storage.length + requests.length;
}
