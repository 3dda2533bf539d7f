import './last-resort';
import { runPost } from '../github/post';

void runPost();
