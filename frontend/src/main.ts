import { mount } from 'svelte';
import './styles/base.css';
import Start from './shell/Start.svelte';

mount(Start, { target: document.body });
